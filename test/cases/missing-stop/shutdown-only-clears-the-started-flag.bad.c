// case: the driver's remove leaves its periodic POSIX timer armed
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <time.h>

struct led_driver {
	const char *name;
	int (*probe)(unsigned period_ms);
	unsigned (*level)(void);
	void (*remove)(void);
};

static struct {
	timer_t tick;
	bool probed;
	unsigned period_ms;
} hb;

static void ms_to_ts(unsigned ms, struct timespec *ts)
{
	ts->tv_sec = ms / 1000;
	ts->tv_nsec = (ms % 1000) * 1000000L;
}

static int hb_probe(unsigned period_ms)
{
	/* the core collects SIGRTMIN through its signalfd */
	struct sigevent sev = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGRTMIN };
	struct itimerspec its;

	if (hb.probed)
		return -EBUSY;
	if (timer_create(CLOCK_MONOTONIC, &sev, &hb.tick) < 0) // expect: missing-stop 'hb.tick'
		return -errno;
	ms_to_ts(period_ms, &its.it_value);
	its.it_interval = its.it_value;
	timer_settime(hb.tick, 0, &its, NULL);
	hb.period_ms = period_ms;
	hb.probed = true;
	return 0;
}

static unsigned hb_level(void)
{
	return hb.probed && (time(NULL) & 1) ? 255 : 0;
}

static void hb_shutdown(void)
{
	if (!hb.probed)
		return;
	hb.period_ms = 0;
	hb.probed = false;
}

const struct led_driver heartbeat_driver = {
	.name = "heartbeat",
	.probe = hb_probe,
	.level = hb_level,
	.remove = hb_shutdown,
};
