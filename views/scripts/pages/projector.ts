import { startFitting } from '../fitting.ts';
import { startSlides } from '../slides.ts';

startSlides();
startFitting();
