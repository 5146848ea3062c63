void listen_for(void (*notify)(int));
void forget(void (*notify)(int));
void announce(int event);
