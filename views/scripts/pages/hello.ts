// Tells the laptop this phone's time and zone.
const now = new Date();
const fields = { _action: 'clock', now: String(now.getTime()), east: String(-now.getTimezoneOffset()) };
void fetch(location.href, { method: 'post', body: new URLSearchParams(fields) }).catch(() => {});
document.documentElement.classList.add('page-scripted');
