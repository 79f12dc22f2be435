// Any web page can send requests to loopback, or point a name of its own there. Only the studio's own page is answered.

import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** With any port, since a tunnel may have another at its near end. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const [SELF, NONE] = [["'self'"], ["'none'"]];

export const ownPageOnly: MiddlewareHandler = async ({ req, text }, next) => {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": destination } = req.header();
  const isLink = req.method === "GET" && req.path === "/" && destination === "document";
  const isOwn = (origin === undefined || origin === `http://${host}`) && ["none", "same-origin"].includes(site);
  return LOOPBACK.test(host) && (isOwn || isLink) ? next() : text("The studio answers only its own page.", 403);
};

export const strictHeaders = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  // Under `no-referrer`, a browser may give the origin of the page's own requests as `null`.
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    connectSrc: SELF,
    imgSrc: [...SELF, "data:"],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
});
