// case: the destructor also quits and awaits the event-loop thread
// pkg: Qt6Core

#include <QObject>
#include <QThread>
#include <memory>

class CardImporter : public QObject {
public:
  void scan() { QThread::msleep(100); }
};

class CameraCard : public QObject {
public:
  CameraCard() = default;
  ~CameraCard() override { retireImporter(); }

  void init() {
    importer_ = std::make_unique<CardImporter>();
    importThread_ = new QThread(this);
    importer_->moveToThread(importThread_);
    connect(importThread_, &QThread::started, importer_.get(), [this, importer = importer_.get()] {
      importer->scan();
      QMetaObject::invokeMethod(this, [this] { onImported(); }, Qt::QueuedConnection);
    });
    importThread_->start();
  }

private:
  void onImported() {
    retireImporter();
    browsable_ = true;
  }

  void retireImporter() {
    if (!importThread_)
      return;
    importThread_->quit();
    importThread_->wait();
    importer_.reset();
  }

  std::unique_ptr<CardImporter> importer_;
  QThread *importThread_ = nullptr;
  bool browsable_ = false;
};
