// case: main closes the dump file before it joins the exporter that writes it
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>


static FILE *dump_fp;
static pthread_t exporter;
static atomic_bool exporting;
static volatile sig_atomic_t got_term;

static int dump_open(const char *path) {
    dump_fp = fopen(path, "a");
    return dump_fp ? 0 : -errno;
}

static void dump_record(unsigned seq) {
    fprintf(dump_fp, "%ld %u\n", (long)time(NULL), seq);
}

static void dump_close(void) {
    fclose(dump_fp); // expect: shutdown-order 'dump_fp'
    dump_fp = NULL;
}

static void *export_loop(void *arg) {
    unsigned seq = 0;
    while (exporting) {
        usleep(250000);
        dump_record(seq++);
    }
    return NULL;
}

static void export_halt(void) {
    exporting = false;
    pthread_join(exporter, NULL);
}

static void on_term(int sig) {
    got_term = 1;
}

int main(void) {
    signal(SIGTERM, on_term);
    signal(SIGINT, on_term);
    if (dump_open("flows.log") < 0)
        return 1;
    exporting = true;
    if (pthread_create(&exporter, NULL, export_loop, NULL)) {
        dump_close();
        return 1;
    }
    while (!got_term)
        sleep(1);
    dump_close();
    export_halt();
    return 0;
}
