#pragma once

#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// 128 random bits, in hexadecimal.
std::string new_phone_key();

/// Empty unless the file holds one, as a lost key costs only a new scan.
std::string read_phone_key(const Path& path);
/// Only its owner can read the file. Throws an Error.
void store_phone_key(const Path& path, const std::string& key);

}  // namespace emberscope
