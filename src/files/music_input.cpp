#include "files/music_input.hpp"

#include "emberscope/base/error.hpp"

namespace emberscope {

InputHandle open_input(const Path& path) {
  // Others, such as playlists, would open further files.
  constexpr const char* kContainers =
      "mp3,flac,ogg,mov,wav,w64,aiff,aac,ac3,matroska,asf,ape,wv,caf,au,mpc,mpc8,tta,avi,"
      "libopenmpt";
  require_plain_file(path);
  av_log_set_level(AV_LOG_QUIET);
  AVFormatContext* input = avformat_alloc_context();
  input->format_whitelist = av_strdup(kContainers);
  input->protocol_whitelist = av_strdup("file");
  // With the prefix, a name that has a colon is no URL.
  int status = avformat_open_input(&input, ("file:" + path.string()).c_str(), nullptr, nullptr);
  InputHandle handle{input};
  if (status >= 0) status = avformat_find_stream_info(input, nullptr);
  if (status == AVERROR(EACCES)) throw Error("{}: {}", path.string(), libav_message(status));
  if (status < 0) throw Error("{}: not audio of a known kind", path.string());
  return handle;
}

}  // namespace emberscope
