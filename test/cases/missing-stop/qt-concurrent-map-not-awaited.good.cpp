// case: the destructor cancels and awaits the concurrent map before freeing the items
// pkg: Qt6Core Qt6Concurrent

#include <QFuture>
#include <QList>
#include <QStringList>
#include <QThread>
#include <QtConcurrent/QtConcurrentMap>

struct Track {
  QString path;
  int seconds = 0;
};

static void probe(Track *track) {
  QThread::msleep(50);
  track->seconds = int(track->path.size()) * 7;
}

class Playlist : public QObject {
public:
  explicit Playlist(const QStringList &paths) {
    for (const QString &path : paths)
      tracks_.append(new Track{path});
    probeAll();
  }
  ~Playlist() override {
    probing_.cancel();
    probing_.waitForFinished();
    qDeleteAll(tracks_);
  }

  bool ready() const { return probing_.isFinished(); }

private:
  void probeAll() { probing_ = QtConcurrent::map(tracks_, probe); }

  QList<Track *> tracks_;
  QFuture<void> probing_;
};
