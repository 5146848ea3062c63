// case: the backend's fini closes the database
// pkg: sqlite3
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <sqlite3.h>

#define log_err(fmt, ...) fprintf(stderr, "error: " fmt "\n", ##__VA_ARGS__)

struct backend_ops {
    void *(*init)(const char *);
    int (*seen)(void *, const char *);
    void (*fini)(void *);
};

struct grey {
    sqlite3 *db;
    sqlite3_stmt *lookup;
};

static void *grey_init(const char *path) {
    struct grey *g = calloc(1, sizeof *g);
    if (!g)
        return NULL;
    if (sqlite3_open_v2(path, &g->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        goto err;
    sqlite3_busy_timeout(g->db, 500);
    if (sqlite3_prepare_v2(g->db, "select 1 from grey where sender = ?", -1, &g->lookup, NULL) != SQLITE_OK)
        goto err;
    return g;
err:
    log_err("%s: %s", path, sqlite3_errmsg(g->db));
    sqlite3_close(g->db);
    free(g);
    return NULL;
}

static int grey_seen(void *priv, const char *sender) {
    struct grey *g = priv;
    sqlite3_bind_text(g->lookup, 1, sender, -1, SQLITE_TRANSIENT);
    int rc = sqlite3_step(g->lookup);
    sqlite3_reset(g->lookup);
    if (rc == SQLITE_ROW)
        return 1;
    return rc == SQLITE_DONE ? 0 : -EIO;
}

static void grey_fini(void *priv) {
    struct grey *g = priv;
    sqlite3_finalize(g->lookup);
    if (sqlite3_close(g->db) != SQLITE_OK)
        log_err("database still busy");
    free(g);
}

const struct backend_ops grey_backend = {.init = grey_init, .seen = grey_seen, .fini = grey_fini};
