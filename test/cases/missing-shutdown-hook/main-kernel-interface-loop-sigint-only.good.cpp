// case: SIGTERM sets the same flag; a second signal ends the process at once
#include <arpa/inet.h>
#include <csignal>
#include <cstdio>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t g_Interrupted = 0;

struct NETHANDLE { int v4 = -1; };

static NETHANDLE wire_udp_make() {
  NETHANDLE Handle;
  Handle.v4 = socket(AF_INET, SOCK_DGRAM, 0);
  sockaddr_in Addr{};
  Addr.sin_family = AF_INET;
  Addr.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  bind(Handle.v4, (sockaddr *)&Addr, sizeof Addr);
  return Handle;
}
static int wire_wait_readable(NETHANDLE Handle, int Ms) {
  fd_set Set;
  FD_ZERO(&Set);
  FD_SET(Handle.v4, &Set);
  timeval Limit{0, Ms * 1000};
  return select(Handle.v4 + 1, &Set, nullptr, nullptr, &Limit) > 0;
}
static void wire_udp_drop(NETHANDLE Handle) { close(Handle.v4); }

class IArena {
public:
  virtual ~IArena() {}
  virtual int Run() = 0;
};

class CArena : public IArena {
  NETHANDLE m_Wire;
  bool m_Playing = true;
  long m_Frame = 0;
  void Pump() {
    char aBuf[512];
    while (recv(m_Wire.v4, aBuf, sizeof aBuf, MSG_DONTWAIT) > 0) {}
  }

public:
  int Run() override {
    m_Wire = wire_udp_make();
    while (m_Playing) {
      m_Frame++;
      Pump();
      wire_wait_readable(m_Wire, 20);
      if (g_Interrupted)
        break;
    }
    puts("players told goodbye");
    wire_udp_drop(m_Wire);
    return 0;
  }
};

static IArena *MakeArena() { return new CArena(); }

static void OnBreak(int) {
  g_Interrupted = 1;
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
}

int main() {
  signal(SIGINT, OnBreak);
  signal(SIGTERM, OnBreak);
  IArena *pArena = MakeArena();
  int Result = pArena->Run();
  delete pArena;
  return Result;
}
