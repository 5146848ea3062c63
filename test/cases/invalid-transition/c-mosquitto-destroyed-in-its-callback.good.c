// case: the disconnect callback only records the result, and the client is destroyed after mosquitto_loop_forever() returns
// pkg: libmosquitto
// std: gnu11

#include <mosquitto.h>
#include <stdbool.h>
#include <stdlib.h>

struct doorbell {
  struct mosquitto *client;
  int result;
};

static void doorbell_release(struct doorbell *bell) {
  if (bell->client)
    mosquitto_destroy(bell->client);
  bell->client = NULL;
}

static void on_connect(struct mosquitto *mosq, void *data, int code) {
  (void)data;
  if (code == 0)
    mosquitto_publish(mosq, NULL, "porch/bell", 4, "ring", 0, false);
  mosquitto_disconnect(mosq);
}

static void on_disconnect(struct mosquitto *mosq, void *data, int code) {
  struct doorbell *bell = data;
  (void)mosq;
  bell->result = code;
}

static int doorbell_ring_once(int port) {
  struct doorbell bell = {.result = -1};
  bell.client = mosquitto_new(NULL, true, &bell);
  if (!bell.client)
    return -1;
  mosquitto_connect_callback_set(bell.client, on_connect);
  mosquitto_disconnect_callback_set(bell.client, on_disconnect);
  if (mosquitto_connect(bell.client, "127.0.0.1", port, 10) == MOSQ_ERR_SUCCESS)
    mosquitto_loop_forever(bell.client, 100, 1);
  doorbell_release(&bell);
  return bell.result;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return 2;
  mosquitto_lib_init();
  int result = doorbell_ring_once(atoi(argv[1]));
  mosquitto_lib_cleanup();
  return result == 0 ? 0 : 1;
}
