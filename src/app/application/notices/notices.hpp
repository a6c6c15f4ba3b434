#pragma once

#include <optional>
#include <string>
#include <vector>

#include "emberscope/control/notice.hpp"
#include "emberscope/files/disk/problems.hpp"

namespace emberscope {

/// Lines that show for a moment. News and problems wait until someone is there to read them.
class Notices {
 public:
  /// It takes the place of the last one, and does not wait: it would be stale later.
  void tell_change(std::string change) { post(Notice::Kind::kChange, std::move(change)); }
  void tell(std::string news) { post(Notice::Kind::kNews, std::move(news)); }
  /// Like "saved", and the path. It offers to show the file in its folder.
  void tell_of_file(std::string_view deed, const Path& file);
  /// Of many, shows the first few and counts the rest.
  void warn(const Problems& problems);

  /// Those that there are count as shown from now on.
  void note_seen();
  /// Once a tick.
  void advance();
  std::vector<Notice> current() const;

 private:
  struct Posted {
    Notice notice;
    int ticks_left;
    bool seen;
  };

  void post(Notice::Kind kind, std::string text, Path file = {});

  std::vector<Posted> posted_;
};

}  // namespace emberscope
