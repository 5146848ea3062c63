// case: the handler blocks in g_async_queue_pop and nothing wakes it
// pkg: glib-2.0
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <glib.h>

#define log_info(fmt, ...) fprintf(stderr, "info: " fmt "\n", ##__VA_ARGS__)

typedef struct {
    guint64 session;
    gchar *text;
} relay_event;

static GAsyncQueue *events;
static GThread *handler;
static gint stopping;

static void event_drop(gpointer p) {
    relay_event *e = p;
    g_free(e->text);
    g_free(e);
}

static gpointer handler_main(gpointer unused) {
    while (!g_atomic_int_get(&stopping)) {
        relay_event *e = g_async_queue_pop(events);
        printf("%lu %s\n", (unsigned long)e->session, e->text);
        event_drop(e);
    }
    return NULL;
}

int relay_init(void) {
    events = g_async_queue_new_full(event_drop);
    g_atomic_int_set(&stopping, 0);
    handler = g_thread_new("relay", handler_main, NULL);
    log_info("event relay ready");
    return 0;
}

void relay_post(guint64 session, const char *text) {
    if (g_atomic_int_get(&stopping))
        return;
    relay_event *e = g_new(relay_event, 1);
    e->session = session;
    e->text = g_strdup(text);
    g_async_queue_push(events, e);
}

void relay_destroy(void) {
    g_atomic_int_set(&stopping, 1);
    if (handler) {
        g_thread_join(handler); // expect: shutdown-hang 'handler'
        handler = NULL;
    }
    g_async_queue_unref(events);
    events = NULL;
}
