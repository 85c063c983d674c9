"""What is known of the sites that problems come from, and go back to."""

from urllib.parse import urlsplit

from ojsuite.model import Site

LUOGU = Site(python="3.13", compare="lines", cpp="c++14", java_class="Main")
LANQIAO = Site(python="3.8", cpp="c++11", java_class="Main")
SITES = {
    "luogu.com.cn": LUOGU,
    "luogu.com": LUOGU,
    "luogu.org": LUOGU,
    "lanqiao.cn": LANQIAO,
    "lanqiao.org": LANQIAO,
    "codeforces.com": Site(python="3.13", compare="tokens", cpp="c++23"),
    "atcoder.jp": Site(python="3.13", compare="lines", cpp="c++23", java_class="Main"),
    "kattis.com": Site(compare="tokens", cpp="gnu++23"),
}


def domain_of(site: Site) -> str | None:
    try:
        host = urlsplit(site.url).hostname or ""
    except ValueError:
        return None
    return next((domain for domain in SITES if f".{host}".endswith(f".{domain}")), None)


def completed(site: Site) -> Site:
    """The site, with what its address tells of whatever it leaves unsaid."""
    known = SITES.get(domain_of(site) or "", Site())
    return Site(*(stated or usual for stated, usual in zip(site, known, strict=True)))
