#include "feed.h"

int lines_of(const struct feed *feed) { return feed->lines; }
