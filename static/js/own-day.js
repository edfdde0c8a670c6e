// site.js has run by now and stored the time zone, so the server can tell which day it is here.

const onward = document.querySelector("#own-day")?.getAttribute("href");
if (onward) location.replace(onward);
