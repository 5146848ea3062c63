// case: the connection is borrowed from its owner and only re-established here, so this class must not close it
// pkg: libpq hiredis

#include <hiredis/hiredis.h>
#include <libpq-fe.h>

class Backends {
public:
    PGconn* catalogue();
    redisContext* cache();
};

class ShelfLookup {
public:
    explicit ShelfLookup(Backends& backends) : backends_(backends) {}
    bool connect() {
        sql_ = backends_.catalogue();
        cache_ = backends_.cache();
        if (PQstatus(sql_) != CONNECTION_OK) PQreset(sql_);
        if (cache_->err) redisReconnect(cache_);
        return PQstatus(sql_) == CONNECTION_OK && !cache_->err;
    }
    void close() {
        sql_ = nullptr;
        cache_ = nullptr;
    }
private:
    Backends& backends_;
    PGconn* sql_ = nullptr;
    redisContext* cache_ = nullptr;
};
