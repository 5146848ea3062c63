// case: unloading finalizes the statement and forgets the sqlite connection
// pkg: sqlite3
#include <sqlite3.h>
#include <stdio.h>
#include <time.h>

static struct {
    sqlite3 *db;
    sqlite3_stmt *ins;
    unsigned long rows;
} A;

#define TRY(x) do { if ((x) != SQLITE_OK) goto fail; } while (0)

static const char schema[] =
    "CREATE TABLE IF NOT EXISTS audit(at INTEGER, who TEXT, what TEXT)";

int audit_load(const char *file)
{
    if (A.db)
        return 0;
    TRY(sqlite3_open(file, &A.db)); // expect: missing-stop 'A.db'
    TRY(sqlite3_busy_timeout(A.db, 2000));
    TRY(sqlite3_exec(A.db, schema, NULL, NULL, NULL));
    TRY(sqlite3_prepare_v2(A.db, "INSERT INTO audit VALUES(?,?,?)", -1, &A.ins, NULL));
    return 0;
fail:
    fprintf(stderr, "audit: %s\n", sqlite3_errmsg(A.db));
    sqlite3_close(A.db);
    A.db = NULL;
    return -1;
}

int audit_record(const char *who, const char *what)
{
    int rc;

    if (!A.ins)
        return -1;
    sqlite3_bind_int64(A.ins, 1, time(NULL));
    sqlite3_bind_text(A.ins, 2, who, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(A.ins, 3, what, -1, SQLITE_TRANSIENT);
    rc = sqlite3_step(A.ins);
    sqlite3_reset(A.ins);
    A.rows += rc == SQLITE_DONE;
    return rc == SQLITE_DONE ? 0 : -1;
}

void audit_unload(void)
{
    sqlite3_finalize(A.ins);
    A.ins = NULL;
    A.rows = 0;
}
