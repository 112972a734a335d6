// Runs on every page. Each page works without it.

import { startCarefulSending } from '../careful-sending.ts';
import { startClocks } from '../clocks.ts';
import { startDrafts } from '../drafts.ts';
import { startForms } from '../forms.ts';
import { startFullScreen } from '../full-screen.ts';
import { startHomeStatus } from '../home-status.ts';
import { startLiveUpdates } from '../live.ts';
import { startMapZoom } from '../map-zoom.ts';
import { startMarkingMe } from '../me.ts';
import { startPreviews } from '../previews.ts';
import { startPrinting } from '../printing.ts';
import { startSearch } from '../search.ts';
import { startNotingButtons } from '../submitter.ts';
import { startWayBack } from '../way-back.ts';

startSearch();
startNotingButtons();
startForms();
startPreviews();
startDrafts();
startMarkingMe();
startWayBack();
startMapZoom();
startFullScreen();
startPrinting();
startClocks();
startLiveUpdates();
startHomeStatus();
// Last, so that a browser which fails above keeps its plain forms, and shows no button that needs this script.
startCarefulSending();
document.documentElement.classList.add('scripted');
