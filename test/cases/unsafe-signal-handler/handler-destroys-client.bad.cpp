// case: handler destroys the client
// pkg: libmosquitto
#include <mosquitto.h>
#include <csignal>
#include <cstdlib>
#include <initializer_list>
static mosquitto *g_mosq;
static volatile std::sig_atomic_t g_run = 1;

static void onSignal(int) {
  g_run = 0;
  mosquitto_destroy(g_mosq); // expect: unsafe-signal-handler 'onSignal'
}

int main(int, char **argv) {
  for (int s : {SIGINT, SIGTERM})
    std::signal(s, onSignal);
  g_mosq = mosquitto_new("logger", true, nullptr);
  mosquitto_connect(g_mosq, argv[1], 1883, 60);
  while (g_run)
    mosquitto_loop(g_mosq, 500, 1);
}
