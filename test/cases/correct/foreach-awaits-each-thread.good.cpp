// case: the threads are awaited in Qt's foreach
// pkg: Qt5Core
// std: c++14
#include <QList>
#include <QThread>

class Tile : public QThread {
public:
  explicit Tile(int *painted) : painted_(painted) {}
  void run() override { ++*painted_; }

private:
  int *painted_;
};

class Canvas {
public:
  ~Canvas() {
    foreach (Tile *tile, tiles_)
      if (tile != nullptr && tile->wait())
        delete tile;
  }

  void paint() {
    tiles_.append(new Tile(&painted_));
    tiles_.last()->start();
  }

private:
  QList<Tile *> tiles_;
  int painted_ = 0;
};
