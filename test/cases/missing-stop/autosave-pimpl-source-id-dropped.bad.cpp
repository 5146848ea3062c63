// case: the implementation is deleted while its GLib timeout stays installed
// pkg: glib-2.0
#include <memory>
#include <string>
#include <utility>
#include <glib.h>

class Autosave {
public:
  explicit Autosave(std::string path);
  ~Autosave();
  void edited(std::string text);

private:
  struct Impl;
  std::unique_ptr<Impl> d;
};

struct Autosave::Impl {
  std::string path;
  std::string text;
  bool dirty = false;
  guint tick = 0;

  ~Impl() { save(); }

  void save() {
    if (!dirty)
      return;
    GError *error = nullptr;
    if (g_file_set_contents(path.c_str(), text.data(), text.size(), &error)) {
      dirty = false;
      return;
    }
    g_warning("autosave: %s", error->message);
    g_error_free(error);
  }

  static gboolean onTick(gpointer self) {
    static_cast<Impl *>(self)->save();
    return G_SOURCE_CONTINUE;
  }
};

Autosave::Autosave(std::string path) : d(std::make_unique<Impl>()) {
  d->path = std::move(path);
}

Autosave::~Autosave() = default;

void Autosave::edited(std::string text) {
  d->text = std::move(text);
  d->dirty = true;
  if (d->tick == 0)
    d->tick = g_timeout_add_seconds(20, &Impl::onTick, d.get()); // expect: missing-stop 'd.tick'
}
