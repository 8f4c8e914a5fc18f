from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from .views import (
    directing,
    history,
    joining,
    people,
    plays,
    rulebook,
    rulings,
    settings,
    shared,
    sheets,
    table,
)

sheet_patterns = [
    path("", sheets.sheet, name="sheet"),
    path("print/", sheets.printable, name="printable"),
    path("count/", sheets.count, name="count"),
    path("condition/", sheets.condition, name="condition"),
    path("special/", sheets.special, name="special"),
    path("field/", sheets.write_field, name="write-field"),
    path("entry/", sheets.write_entry, name="write-entry"),
    path("name/", sheets.rename, name="rename"),
    path("secret-notes/", sheets.secret_notes, name="secret-notes"),
    path("assign/", people.assign, name="assign"),
    path("pick-up/", people.pick_up, name="pick-up"),
    path("retire/", people.retire, name="retire"),
]

play_patterns = [
    path("answer/<slug:token>/", plays.answer, name="answer"),
    path("help/<str:actor>/<str:move>/", plays.offer_help, name="help"),
    path("take-back/", plays.take_back, name="take-back"),
    path("menu/", rulings.play_menu, name="play-menu"),
    path("cancel/", rulings.cancel, name="cancel"),
    path("undo/", rulings.undo, name="undo"),
    path("amend/", rulings.amend, name="amend"),
    path("reopen/", rulings.reopen, name="reopen"),
    path("reveal/", rulings.reveal, name="reveal"),
    path("flag/", rulings.flag, name="flag"),
    path("suggest/", rulings.suggest, name="suggest"),
]

table_patterns: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("snapshot/", table.catch_up, name="snapshot"),
    path("older/", table.older, name="older"),
    path("rulebook/", rulebook.rulebook, name="rulebook"),
    path("guides/<str:key>/", plays.guide, name="guide"),
    path("moves/<str:actor>/", plays.move_list, name="move-list"),
    path("moves/<str:actor>/<str:move>/", plays.move_form, name="move-form"),
    path("moves/<str:actor>/<str:move>/start/", plays.start, name="start"),
    path("plays/<int:number>/", include(play_patterns)),
    path("sheets/<str:key>/", include(sheet_patterns)),
    path("modifiers/clear/", sheets.clear_modifier, name="clear-modifier"),
    path("characters/", joining.pick_character, name="pick-character"),
    path("characters/numbers/", joining.starting_numbers, name="starting-numbers"),
    path("characters/<int:key>/bring-back/", people.bring_back, name="bring-back"),
    path("invite/", joining.invite, name="invite"),
    path("invite/renew/", settings.renew_invitation, name="renew-invitation"),
    path("invite/gm/", people.invite_gm, name="invite-gm"),
    path("people/", people.people, name="people"),
    path("people/<int:key>/link/", people.seat_link, name="seat-link"),
    path("people/<int:key>/move/", people.move_seat, name="move-seat"),
    path("people/<int:key>/remove/", people.remove_seat, name="remove-seat"),
    path("tv/", people.tv_link, name="tv-link"),
    path("tv/add/", people.add_tv, name="add-tv"),
    path("settings/", settings.settings, name="settings"),
    path("settings/switch/", settings.switch, name="switch"),
    path("settings/name/", settings.rename_table, name="rename-table"),
    path("settings/archive/", settings.archive, name="archive"),
    path("tools/", directing.tools, name="tools"),
    path("request/", directing.request_form, name="request-form"),
    path("request/send/", directing.request_move, name="request-move"),
    path("grant/", directing.grant_form, name="grant-form"),
    path("grant/send/", directing.grant, name="grant"),
    path("end-scene/", directing.end_scene, name="end-scene"),
    path("end-night/", directing.end_night, name="end-night"),
    path("npcs/add/", directing.add_npc, name="add-npc"),
    path("clocks/add/", directing.add_clock, name="add-clock"),
    path("clocks/<int:key>/", directing.clock, name="clock"),
    path("clocks/<int:key>/change/", directing.change_clock, name="change-clock"),
    path("dice/", shared.roller, name="roller"),
    path("dice/roll/", shared.free_roll, name="free-roll"),
    path("show/<str:move>/", shared.show_move, name="show-move"),
    path("notes/", shared.notes, name="notes"),
    path("notes/write/", shared.write_note, name="write-note"),
    path("safety/", shared.safety, name="safety"),
    path("pause/", shared.pause, name="pause"),
    path("log/", history.whole_log, name="log"),
    path("recap/", history.recap_page, name="latest-recap"),
    path("recap/<int:night>/", history.recap_page, name="recap"),
    path("recap/<int:night>/download/", history.recap_file, name="recap-file"),
]

manifest = TemplateView.as_view(
    template_name="manifest.webmanifest", content_type="application/manifest+json"
)

urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("join/<slug:code>/", joining.join, name="join"),
    path("seat/<slug:secret>/", joining.take_seat, name="take-seat"),
    path("tables/sample/", joining.new_sample, name="new-sample"),
    path("t/<slug:slug>/", include(table_patterns)),
]
