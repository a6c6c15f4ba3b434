#include "platform/running_program.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <sstream>

#include "emberscope/base/error.hpp"
#include "platform/windows/windows.hpp"

namespace emberscope::platform {
namespace {

/// Beside ours, or on the path. Never in the working folder, which may be a stranger's music.
Path find_program(const std::string& name) {
  const wchar_t* on_path = ::_wgetenv(L"PATH");
  std::wistringstream rest{on_path != nullptr ? on_path : L""};
  std::wstring folder = program_folder();
  do {
    std::erase(folder, L'"');
    Path file = Path{folder} / (name + ".exe");
    std::error_code absent;
    if ((file.is_absolute() || is_on_share(file)) && is_regular_file(file, absent)) return file;
  } while (std::getline(rest, folder, L';'));
  throw Error("needs the program {0}: put {0}.exe beside emberscope.exe, or on the path", name);
}

/// So that the C runtime splits it into the same words again.
std::wstring command_line(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& word : arguments) {
    line += '"';
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\').append("\" ");
  }
  return wide(line);
}

KernelHandle inheritable(int descriptor) {
  HANDLE copy = nullptr;
  ::DuplicateHandle(::GetCurrentProcess(), reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor)),
                    ::GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
  return KernelHandle{copy};
}

/// Names the only handles that a child inherits. It would keep any other file from being replaced.
class InheritedHandles {
 public:
  InheritedHandles(HANDLE first, HANDLE second) : handles_{first, second} {
    SIZE_T bytes = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    storage_.resize(bytes);
    ::InitializeProcThreadAttributeList(list(), 1, 0, &bytes);
    ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                sizeof handles_, nullptr, nullptr);
  }
  InheritedHandles(const InheritedHandles&) = delete;
  InheritedHandles& operator=(const InheritedHandles&) = delete;
  ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
  }

 private:
  std::array<HANDLE, 2> handles_;
  std::vector<std::byte> storage_;
};

}  // namespace

Pipe make_pipe() {
  constexpr unsigned kBytes = 1U << 20U;
  std::array ends{-1, -1};
  if (::_pipe(ends.data(), kBytes, _O_BINARY | _O_NOINHERIT) != 0) return {};
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

// The runtime's own goes in the root of the drive, where few users may write.
Handle<std::FILE, close_stream> temporary_file() {
  std::error_code ignored;
  std::array<wchar_t, MAX_PATH> path{};
  ::GetTempFileNameW(std::filesystem::temp_directory_path(ignored).c_str(), L"emb", 0, path.data());
  const int file = ::_wopen(path.data(), _O_RDWR | _O_BINARY | _O_TEMPORARY | _O_NOINHERIT);
  return Handle<std::FILE, close_stream>{file < 0 ? nullptr : ::_fdopen(file, "w+b")};
}

struct RunningProgram::Process {
  KernelHandle handle;
};

RunningProgram::RunningProgram(std::vector<std::string> arguments, int input, std::FILE* output,
                               ChildProcess::Complaints complaints)
    : process_(std::make_unique<Process>()) {
  const Path program = find_program(arguments[0]);
  const KernelHandle reads = inheritable(input);
  const KernelHandle writes = inheritable(::_fileno(output));
  InheritedHandles inherited{reads.get(), writes.get()};
  STARTUPINFOEXW start{
      {.cb = sizeof(STARTUPINFOEXW),
       .dwFlags = STARTF_USESTDHANDLES,
       .hStdInput = reads.get(),
       .hStdOutput = writes.get(),
       .hStdError = complaints == ChildProcess::Complaints::kKept ? writes.get() : nullptr},
      inherited.list()};
  PROCESS_INFORMATION started{};
  const std::error_code failure = last_error_unless(
      ::CreateProcessW(program.c_str(), command_line(arguments).data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT,
                       nullptr, nullptr, &start.StartupInfo, &started) != FALSE);
  if (failure) throw Error("{} cannot be started: {}", arguments[0], failure.message());
  const KernelHandle first_thread{started.hThread};
  process_->handle.reset(started.hProcess);
}

RunningProgram::~RunningProgram() {
  if (!has_ended()) ::TerminateProcess(process_->handle.get(), 1);
  await_end();
}

bool RunningProgram::has_ended() {
  return ::WaitForSingleObject(process_->handle.get(), 0) != WAIT_TIMEOUT;
}

Ending RunningProgram::await_end() {
  ::WaitForSingleObject(process_->handle.get(), INFINITE);
  DWORD status = 1;
  ::GetExitCodeProcess(process_->handle.get(), &status);
  return {.status = status};
}

}  // namespace emberscope::platform
