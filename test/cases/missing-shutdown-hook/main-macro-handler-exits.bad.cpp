// case: the handler installed by a macro only exits
// pkg: libpq

#include <chrono>
#include <csignal>
#include <libpq-fe.h>
#include <thread>
#include <unistd.h>

#define TRAP(sig, fn) do { struct sigaction a {}; a.sa_handler = fn; sigaction(sig, &a, nullptr); } while (0)
static volatile std::sig_atomic_t ended = 0;
static void onTerm(int sig) { _exit(128 + sig); }
int main() { // expect: missing-shutdown-hook main
  TRAP(SIGTERM, onTerm);
  PGconn *pg = PQconnectdb("dbname=jobs");
  while (!ended) { PQclear(PQexec(pg, "CALL step()")); std::this_thread::sleep_for(std::chrono::milliseconds(200)); }
  PQfinish(pg);
}
