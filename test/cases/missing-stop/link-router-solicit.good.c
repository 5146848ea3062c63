// case: the timer source is disabled and dropped
// pkg: libsystemd
#define _GNU_SOURCE
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <systemd/sd-event.h>

#define log_info(fmt, ...) fprintf(stderr, "info: " fmt "\n", ##__VA_ARGS__)

#define USEC_PER_SEC 1000000ULL

typedef struct Link {
    sd_event *event;
    sd_event_source *retry_source;
    int ifindex;
    unsigned attempts;
} Link;

static int on_retry(sd_event_source *s, uint64_t usec, void *userdata) {
    Link *l = userdata;
    log_info("if%d: solicitation %u", l->ifindex, ++l->attempts);
    sd_event_source_set_time(s, usec + 4 * USEC_PER_SEC);
    return sd_event_source_set_enabled(s, SD_EVENT_ONESHOT);
}

int link_new(sd_event *e, int ifindex, Link **ret) {
    if (ifindex <= 0)
        return -EINVAL;
    Link *l = calloc(1, sizeof *l);
    if (!l)
        return -ENOMEM;
    l->event = sd_event_ref(e);
    l->ifindex = ifindex;
    *ret = l;
    return 0;
}

int link_carrier_gained(Link *l) {
    uint64_t now;
    if (l->retry_source)
        return 0;
    int r = sd_event_now(l->event, CLOCK_MONOTONIC, &now);
    if (r < 0)
        return r;
    return sd_event_add_time(l->event, &l->retry_source, CLOCK_MONOTONIC, now, 0, on_retry, l);
}

Link *link_free(Link *l) {
    if (!l)
        return NULL;
    l->retry_source = sd_event_source_disable_unref(l->retry_source);
    sd_event_unref(l->event);
    free(l);
    return NULL;
}
