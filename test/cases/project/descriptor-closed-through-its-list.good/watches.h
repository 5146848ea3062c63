int watch_create(void);
void watch_close(int fd);
void events_init(void);
void events_exit(void);
