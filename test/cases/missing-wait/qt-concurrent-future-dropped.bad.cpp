// case: the constructor launches a pool task that writes through a member, drops the future, and nothing awaits it before the object dies
// pkg: Qt6Core Qt6Concurrent

#include <QByteArray>
#include <QFuture>
#include <QThread>
#include <QTimer>
#include <QtConcurrent/QtConcurrentRun>
#include <vector>

static bool packInto(QByteArray text, std::vector<char> *out) {
  QThread::msleep(100);
  const QByteArray packed = qCompress(text);
  out->assign(packed.begin(), packed.end());
  return true;
}

class RecipeBook : public QObject {
public:
  explicit RecipeBook(QByteArray text) : text_(std::move(text)) {
    connect(&refresh_, &QTimer::timeout, this, &RecipeBook::refreshMirror);
    refresh_.start(std::chrono::minutes(15));
    refreshMirror();
  }
  ~RecipeBook() override { text_.clear(); }

  void append(const QByteArray &line) { text_ += line; }

private:
  void refreshMirror() {
    (void)QtConcurrent::run(packInto, text_, &mirror_); // expect: missing-wait 'refreshMirror'
  }

  QByteArray text_;
  std::vector<char> mirror_;
  QTimer refresh_;
};
