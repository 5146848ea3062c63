// case: main calls the listed hook that the application offers
// option: lifecycle.HookFunctions=trapSignals;armShutdown

class Application {
public:
  void armShutdown();
  void listen(int port);
  void close();
};

int main() {
  Application app;
  app.armShutdown();
  app.listen(8080);
}
