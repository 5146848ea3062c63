// case: the QThread is held by a unique_ptr whose deleter, defined in another file, ends it
// pkg: Qt6Core

#include <QObject>
#include <QThread>
#include <memory>

struct QuitAndWait {
    void operator()(QThread* thread) const;
};
using OwnedThread = std::unique_ptr<QThread, QuitAndWait>;

class ThumbnailStore : public QObject {
public:
    explicit ThumbnailStore(QObject* parent = nullptr)
        : QObject(parent), diskThread_(new QThread), writer_(new QObject) {
        writer_->moveToThread(diskThread_.get());
        connect(diskThread_.get(), &QThread::finished, writer_, &QObject::deleteLater);
        diskThread_->start();
    }
    ~ThumbnailStore() override = default;
private:
    OwnedThread diskThread_;
    QObject* writer_;
};
