// case: the application offers a listed hook and main never calls it
// option: lifecycle.HookFunctions=trapSignals;armShutdown

class Application {
public:
  void armShutdown();
  void listen(int port);
  void close();
};

int main() { // expect: missing-shutdown-hook main
  Application app;
  app.listen(8080);
}
