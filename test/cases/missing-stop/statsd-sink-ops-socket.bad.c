// case: the sink's fini op flushes and frees its state but leaves the connected socket open
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct sink { void *priv; };
struct sink_ops {
	const char *name;
	int (*init)(struct sink *, const struct sockaddr_in *);
	void (*emit)(struct sink *, const char *, long);
	void (*fini)(struct sink *);
};
struct statsd { int sock; size_t used; char buf[1400]; };

static int dial(const struct sockaddr_in *to)
{
	int s = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
	if (s >= 0 && connect(s, (const struct sockaddr *)to, sizeof *to) != 0) {
		close(s);
		s = -1;
	}
	return s;
}

static void drain(struct statsd *sd)
{
	if (sd->used)
		send(sd->sock, sd->buf, sd->used, MSG_DONTWAIT);
	sd->used = 0;
}

static int statsd_init(struct sink *sk, const struct sockaddr_in *to)
{
	struct statsd *sd = calloc(1, sizeof *sd);
	if (!sd)
		return -1;
	if ((sd->sock = dial(to)) < 0) { // expect: missing-stop 'sock'
		free(sd);
		return -1;
	}
	sk->priv = sd;
	return 0;
}

static void statsd_emit(struct sink *sk, const char *key, long v)
{
	struct statsd *sd = sk->priv;
	if (sd->used > sizeof sd->buf - 128)
		drain(sd);
	sd->used += sprintf(sd->buf + sd->used, "%.90s:%ld|g\n", key, v);
}

static void statsd_fini(struct sink *sk)
{
	struct statsd *sd = sk->priv;
	drain(sd);
	free(sd);
	sk->priv = NULL;
}

const struct sink_ops statsd_sink = {
	.name = "statsd", .init = statsd_init, .emit = statsd_emit, .fini = statsd_fini,
};
