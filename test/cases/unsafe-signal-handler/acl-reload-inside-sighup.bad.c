// case: the SIGHUP handler frees and rebuilds the rule list itself
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct rule { struct rule *next; char path[128]; };
static struct rule *rules;
static const char *conf = "watch.conf";
static volatile sig_atomic_t want_exit;

static void acl_clear(void)
{
    while (rules) {
        struct rule *r = rules;
        rules = r->next;
        free(r);
    }
}

static void acl_reload(void)
{
    struct rule tmp, *r;
    FILE *fp;

    acl_clear();
    if (!(fp = fopen(conf, "r")))
        return;
    while (fscanf(fp, "%127s", tmp.path) == 1 && (r = malloc(sizeof *r))) {
        *r = tmp;
        r->next = rules;
        rules = r;
    }
    fclose(fp);
}

static void on_hup(int s) { acl_reload(); } // expect: unsafe-signal-handler 'on_hup'
static void on_stop(int s) { want_exit = 1; }

static void trap(int signo, void (*fn)(int))
{
    struct sigaction sa;

    memset(&sa, 0, sizeof sa);
    sa.sa_handler = fn;
    sigaction(signo, &sa, NULL);
}

int main(void)
{
    acl_reload();
    trap(SIGHUP, on_hup);
    trap(SIGTERM, on_stop);
    trap(SIGINT, on_stop);
    while (!want_exit) {
        for (struct rule *r = rules; r; r = r->next)
            if (access(r->path, R_OK))
                fprintf(stderr, "unreadable: %s\n", r->path);
        sleep(5);
    }
    acl_clear();
    return 0;
}
