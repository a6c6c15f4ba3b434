#pragma once

namespace emberscope {

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, and a closed pipe or an overlong file
/// fails the write instead of ending the program.
void catch_interrupts();
bool interrupted();

}  // namespace emberscope
