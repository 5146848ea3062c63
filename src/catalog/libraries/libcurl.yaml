version: 1
library: libcurl
headers: [curl/curl.h]
packages: [libcurl]

resources:
  # curl_multi_cleanup does not free the easy handles that were added to it.
  - name: curl handle
    kind: client
    calls:
      - {names: [curl_easy_init, curl_easy_duphandle], does: [start], handle: result,
         fix: {end: curl_easy_cleanup($), unset: nullptr}}
      - {names: [curl_multi_init], does: [start], handle: result}
      - {names: [curl_easy_cleanup, curl_multi_cleanup], does: [close]}

signal-unsafe: [curl_easy_cleanup, curl_global_cleanup]
