#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace emberscope {

/// A folder that is gone after the test.
class Scratch {
 public:
  Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "emberscope-test-XXXXXX";
    folder_ = std::filesystem::canonical(::mkdtemp(name.data()));
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(folder_); }

  std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }

  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream{folder_ / name, std::ios::binary} << bytes;
    return folder_ / name;
  }

  long count() const { return std::distance(std::filesystem::directory_iterator{folder_}, {}); }

 private:
  std::filesystem::path folder_;
};

}  // namespace emberscope
