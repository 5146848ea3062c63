// case: the close is written above the join but sits in a macro-made scope guard, so it runs after it
// pkg: libpq

#include <atomic>
#include <libpq-fe.h>
#include <thread>
#include <utility>

template <class F>
struct AtExit {
    F action;
    ~AtExit() { action(); }
};
template <class F> AtExit(F) -> AtExit<F>;
#define ON_EXIT(code) AtExit atExit{[&] { code; }}
#define FINISH_THREAD(t) do { if ((t).joinable()) (t).join(); } while (0)

class FareUploader {
public:
    ~FareUploader() { stop(); }
    void start(const char* settings) {
        if (sending_.exchange(true)) return;
        db_ = PQconnectdb(settings);
        sender_ = std::thread([this] {
            while (sending_) PQclear(PQexec(db_, "CALL upload_fares()"));
        });
    }
    void stop() {
        ON_EXIT(PQfinish(std::exchange(db_, nullptr)));
        sending_ = false;
        FINISH_THREAD(sender_);
    }
private:
    PGconn* db_ = nullptr;
    std::atomic<bool> sending_{false};
    std::thread sender_;
};
