// Runs on every page. Each page works without it.

import { startCarefulSending } from '../careful-sending.ts';
import { startClocks } from '../clocks.ts';
import { startDrafts } from '../drafts.ts';
import { startForms } from '../forms.ts';
import { startLiveUpdates } from '../live.ts';
import { startMapZoom } from '../map-zoom.ts';
import { startMarkingMe } from '../me.ts';
import { startPreviews } from '../previews.ts';
import { startSearch } from '../search.ts';
import { startNotingButtons } from '../submitter.ts';
import { startWayBack } from '../way-back.ts';

document.documentElement.classList.add('scripted');
startSearch();
startNotingButtons();
startForms();
startPreviews();
startCarefulSending();
startDrafts();
startMarkingMe();
startWayBack();
startMapZoom();
startClocks();
startLiveUpdates();
