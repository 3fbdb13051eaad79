// What the pages that a platform may show in a frame do by themselves.

const AGAIN_AFTER = 2000;

const onward = document.getElementById("onward");
if (onward instanceof HTMLAnchorElement) {
  const address = new URL(onward.href);
  address.searchParams.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  onward.href = address.href;
  if (window.top === window) location.replace(address.href); // It has a window of its own already.
}

const again = document.getElementById("again");
if (again instanceof HTMLFormElement)
  setTimeout(() => HTMLFormElement.prototype.submit.call(again), AGAIN_AFTER * (1 + Math.random()));

if (document.getElementById("registered"))
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
