#include "daemon.h"

int main() { return runDaemon(); } // expect-project: missing-shutdown-hook main
