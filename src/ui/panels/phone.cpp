#include <algorithm>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// Each square is a whole number of pixels, which a scaled texture's would not be.
void draw_qr_code(const Picture& code) {
  const float square =
      std::max(std::floor(std::min(free_width(), ems(15)) / real(code.size.width)), 1.0F);
  const float side = square * real(code.size.width);
  ImGui::Dummy({free_width(), side});
  const ImVec2 middle = last_item().at(0.5F, 0);
  const ImVec2 corner{nearest(middle.x - side / 2), nearest(middle.y)};
  Gui::current().note_label("QR code", {corner, {side, side}});
  fill_box({corner, {side, side}}, IM_COL32_WHITE);
  for (int y = 0; y < code.size.height; ++y) {
    for (int x = 0; x < code.size.width; ++x) {
      if (code.row(y)[x].green == 0)
        fill_box({moved(corner, real(x) * square, real(y) * square), {square, square}},
                 IM_COL32_BLACK, 0);
    }
  }
}

void network_row(const Panel& panel) {
  const PhoneStatus& phone = panel.now.phone;
  const auto used = std::ranges::find(phone.networks, phone.place.host, &NetworkChoice::address);
  if (used == phone.networks.end() || phone.networks.size() < 2) return;
  if (!begin_picker(used->name + ", " + used->address, row_label("Network"))) return;
  for (const NetworkChoice& network : phone.networks) {
    if (choice(network.name, network.address, network.address == used->address))
      panel.send(ChooseNetwork{network.address});
  }
  ImGui::EndCombo();
}

}  // namespace

void phone_rows(const Panel& panel, PhoneCodeState& code) {
  const PhoneStatus& phone = panel.now.phone;
  // Whoever sees the code can run the show, so it goes once it has been used or left.
  if (std::exchange(code.phones, phone.connected.size()) < phone.connected.size() ||
      ImGui::GetFrameCount() - std::exchange(code.frame, ImGui::GetFrameCount()) > 2)
    code.shown = false;
  code.shown |= std::exchange(code.asked, false);

  if (!phone.on) {
    code.asked = button(Icon::kPhone, "Use a phone", free_width());
    if (code.asked) panel.send(ProgramAction::kUsePhone);
    return tooltip("Run the party from a phone on the same Wi-Fi. There is nothing to install.");
  }
  if (!phone.problem.empty()) text(phone.problem, kAlarm);
  if (code.shown && phone.code) {
    draw_qr_code(*phone.code);
    if (phone.place.host.starts_with("127.")) {
      text("Only this computer can open it. Join the Wi-Fi that the phone is on.", kAlarm);
    } else {
      text("Point the phone's camera at it. Both must be on the same Wi-Fi.", kFaint);
    }
  }
  network_row(panel);
  for (const std::string& name : phone.connected) text(name + " is connected.");
  if (phone.connected.empty() && !code.shown) text("No phone is connected.", kFaint);

  const float third = share_of_line(3);
  if (button(Icon::kBlank, code.shown ? "Hide the code" : "Show the code", third))
    code.shown = !code.shown;
  ImGui::SameLine();
  if (button(Icon::kBlank, "Forget phones", third)) panel.send(ProgramAction::kForgetPhones);
  tooltip("Each has to scan the code again");
  ImGui::SameLine();
  if (button(Icon::kBlank, "Turn off", third)) panel.send(ProgramAction::kStopPhone);
}

}  // namespace emberscope
