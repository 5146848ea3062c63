// case: the handler ends the loop
// pkg: libpq

#include <chrono>
#include <csignal>
#include <libpq-fe.h>
#include <thread>

#define TRAP(sig, fn) do { struct sigaction a {}; a.sa_handler = fn; sigaction(sig, &a, nullptr); } while (0)
static volatile std::sig_atomic_t ended = 0;
static void onTerm(int) { ended = 1; }
int main() {
  TRAP(SIGTERM, onTerm);
  PGconn *pg = PQconnectdb("dbname=jobs");
  while (!ended) { PQclear(PQexec(pg, "CALL step()")); std::this_thread::sleep_for(std::chrono::milliseconds(200)); }
  PQfinish(pg);
}
