// case: every pool of the array is halted before the array is deleted
#include <atomic>
#include <pthread.h>
#include <unistd.h>

class Strand {
  pthread_t m_id = 0;
  static void *shim(void *self) { static_cast<Strand *>(self)->body(); return nullptr; }

public:
  virtual ~Strand() {}
  virtual void body() = 0;
  bool launch() {
    if (pthread_create(&m_id, nullptr, shim, this)) { m_id = 0; return false; }
    return true;
  }
  void reap() { if (m_id) pthread_join(m_id, nullptr); m_id = 0; }
};

class Gang;
class Hand : public Strand {
public:
  Gang *m_gang = nullptr;
  void body() override;
};

class Gang {
public:
  std::atomic<bool> m_active{false};
  std::atomic<long> m_done{0};
  Hand *m_hands = nullptr;
  int m_size = 0;

  ~Gang() { delete[] m_hands; }
  static Gang *allocGangs(int count) {
    Gang *gangs = new Gang[count];
    for (int i = 0; i < count; i++) {
      gangs[i].m_size = 2;
      gangs[i].m_hands = new Hand[2];
    }
    return gangs;
  }
  void start() {
    m_active = true;
    for (int i = 0; i < m_size; i++) {
      m_hands[i].m_gang = this;
      m_hands[i].launch();
    }
  }
  void stopHands() {
    m_active = false;
    for (int i = 0; i < m_size; i++)
      m_hands[i].reap();
  }
};

void Hand::body() {
  while (m_gang->m_active) {
    m_gang->m_done++;
    usleep(1000);
  }
}

class Transcoder {
  Gang *m_gangs = nullptr;
  int m_gangCount = 0;

public:
  void create(int sockets) {
    m_gangCount = sockets;
    m_gangs = Gang::allocGangs(sockets);
    for (int i = 0; i < m_gangCount; i++)
      m_gangs[i].start();
  }
  void stopJobs() {
    for (int i = 0; i < m_gangCount; i++)
      m_gangs[i].stopHands();
  }
  void destroy() { delete[] m_gangs; m_gangs = nullptr; }
};
