// case: the QThread subclass runs no event loop, so a flag and wait() end it and quit() would do nothing
// pkg: Qt6Core

#include <QThread>
#include <atomic>
#include <memory>

void mixOneBlock();

class MixerThread : public QThread {
public:
    std::atomic<bool> mixing{true};
protected:
    void run() override {
        while (mixing) mixOneBlock();
    }
};

class SoundDesk {
public:
    SoundDesk() : mixer_(std::make_unique<MixerThread>()) { mixer_->start(QThread::HighPriority); }
    ~SoundDesk() {
        mixer_->mixing = false;
        mixer_->wait();
    }
private:
    std::unique_ptr<MixerThread> mixer_;
};
