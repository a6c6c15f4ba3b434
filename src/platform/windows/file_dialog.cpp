#include "emberscope/platform/file_dialog.hpp"

#include <array>

#include "emberscope/base/error.hpp"
#include "platform/windows/windows.hpp"
// It needs the one above.
#include <shlobj.h>
#include <shobjidl.h>

namespace emberscope::platform {
namespace {

void set_up(IFileOpenDialog& shown, const FileDialog& dialog) {
  using Picks = FileDialog::Picks;
  shown.SetTitle(wide(dialog.title).c_str());
  DWORD usual = 0;
  shown.GetOptions(&usual);
  shown.SetOptions(usual | FOS_FORCEFILESYSTEM | FOS_FILEMUSTEXIST | FOS_NOCHANGEDIR |
                   (dialog.picks == Picks::kFiles ? DWORD{FOS_ALLOWMULTISELECT} : 0) |
                   (dialog.picks == Picks::kFolder ? DWORD{FOS_PICKFOLDERS} : 0));
  const auto start = com_from<IShellItem>([&](auto item) {
    return ::SHCreateItemFromParsingName(dialog.start.c_str(), nullptr, IID_PPV_ARGS(item));
  });
  if (start) shown.SetDefaultFolder(start.get());
  if (dialog.picks == Picks::kFolder) return;

  std::wstring patterns;
  for (const std::string& extension : dialog.extensions)
    patterns += (patterns.empty() ? L"*" : L";*") + wide(extension);
  const std::wstring kind = wide(dialog.kind);
  const std::array<COMDLG_FILTERSPEC, 2> filters{
      {{kind.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
  shown.SetFileTypes(filters.size(), filters.data());
}

BOOL CALLBACK ask_to_close(HWND window, LPARAM /*unused*/) {
  ::PostMessageW(window, WM_CLOSE, 0, 0);
  return TRUE;
}

}  // namespace

std::vector<Path> ask_for_files(const FileDialog& dialog, const std::stop_token& stop) {
  const ComThread com{COINIT_APARTMENTTHREADED};
  const auto shown = create_com<IFileOpenDialog>(CLSID_FileOpenDialog);
  if (!shown) throw Error("Windows gives no file dialog: drop files on the window.");
  set_up(*shown, dialog);
  const std::stop_callback closer{
      stop, [thread = ::GetCurrentThreadId()] { ::EnumThreadWindows(thread, ask_to_close, 0); }};
  // With the show's window as its owner, that would take no keys until the answer came.
  const HRESULT result =
      stop.stop_requested() ? HRESULT_FROM_WIN32(ERROR_CANCELLED) : shown->Show(nullptr);
  if (result == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {};
  if (FAILED(result))
    throw Error("the file dialog failed: {}", std::system_category().message(result));

  const auto items =
      com_from<IShellItemArray>([&](auto array) { return shown->GetResults(array); });
  DWORD count = 0;
  if (items) items->GetCount(&count);
  std::vector<Path> paths;
  for (DWORD index = 0; index < count; ++index) {
    const auto item =
        com_from<IShellItem>([&](auto found) { return items->GetItemAt(index, found); });
    if (item)
      paths.emplace_back(
          text_from([&](auto path) { return item->GetDisplayName(SIGDN_FILESYSPATH, path); }));
  }
  return paths;
}

void show_in_folder(const Path& file) {
  const ComThread com{COINIT_APARTMENTTHREADED};
  const Handle<ITEMIDLIST, free_com_memory> item{
      ::ILCreateFromPathW(Path{file}.make_preferred().c_str())};
  if (!item || FAILED(::SHOpenFolderAndSelectItems(item.get(), 0, nullptr, 0)))
    throw Error("Explorer did not open. The file is in {}", file.parent_path().string());
}

}  // namespace emberscope::platform
