package httpapi

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"zar/protocol/app/analyze"
)

// guard keeps out the web pages that the owner has not named. Without the check of
// Host, a page could reach a server on its reader's machine by pointing its own name there.
func (s *Server) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !s.AnyHost && !isLoopback(r.Host) {
			refuse(w, analyze.Failf(analyze.Forbidden, "Host", "this server answers only to localhost, not to %.60q: a proxy must send that Host, or zar needs --host", r.Host))
			return
		}
		origin := r.Header.Get("Origin")
		allowed := origin != "" && (slices.Contains(s.Origins, origin) || slices.Contains(s.Origins, "*"))
		if len(s.Origins) > 0 {
			w.Header().Set("Vary", "Origin")
		}
		if allowed {
			w.Header().Set("Access-Control-Allow-Origin", origin)
			w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
		}
		preflight := r.Method == http.MethodOptions && origin != ""
		followsLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate"
		switch {
		case preflight && allowed:
			w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
			w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
			w.Header().Set("Access-Control-Max-Age", "7200")
			w.WriteHeader(http.StatusNoContent)
		case preflight, !allowed && !followsLink && r.Header.Get("Sec-Fetch-Site") == "cross-site":
			refuse(w, analyze.Failf(analyze.Forbidden, "Origin", "a page from %.60q may call zar only if --origin names it", origin))
		default:
			next(w, r)
		}
	}
}

func isLoopback(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
