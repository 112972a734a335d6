// Runs on every page. Each page works without it.
import { startForms } from '../forms.ts';
import { startPreviews } from '../previews.ts';
import { startSearch } from '../search.ts';

document.documentElement.classList.add('scripted');
startSearch();
startForms();
startPreviews();
