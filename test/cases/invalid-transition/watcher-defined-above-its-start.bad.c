// case: on removal the watcher calls the stop function and so joins itself
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <syslog.h>
#include <unistd.h>

struct reader {
	char node[64];
	pthread_t watcher;
	atomic_bool watching;
	atomic_bool present;
	bool started;
};

void reader_stop(struct reader *rd)
{
	if (!rd->started)
		return;
	rd->watching = false;
	pthread_join(rd->watcher, NULL); // expect: invalid-transition 'watcher'
	rd->started = false;
}

static void handle_removal(struct reader *rd)
{
	syslog(LOG_WARNING, "%s was unplugged", rd->node);
	rd->present = false;
	reader_stop(rd);
}

static void *watch(void *arg)
{
	struct reader *rd = arg;

	while (rd->watching) {
		usleep(400000);
		if (access(rd->node, R_OK) != 0)
			handle_removal(rd);
	}
	return NULL;
}

int reader_start(struct reader *rd, const char *node)
{
	if (rd->started)
		return -1;
	snprintf(rd->node, sizeof(rd->node), "%s", node);
	rd->present = true;
	rd->watching = true;
	if (pthread_create(&rd->watcher, NULL, watch, rd) != 0)
		return -1;
	rd->started = true;
	return 0;
}

bool reader_is_present(struct reader *rd)
{
	return rd->present;
}
