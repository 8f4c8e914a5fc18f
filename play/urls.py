from django.urls import URLPattern, URLResolver, include, path

from .views import joining, plays, rulebook, rulings, settings, sheets, table

sheet_patterns = [
    path("", sheets.sheet, name="sheet"),
    path("count/", sheets.count, name="count"),
    path("condition/", sheets.condition, name="condition"),
    path("field/", sheets.write_field, name="write-field"),
    path("entry/", sheets.write_entry, name="write-entry"),
    path("name/", sheets.rename, name="rename"),
]

play_patterns = [
    path("answer/<slug:token>/", plays.answer, name="answer"),
    path("menu/", rulings.play_menu, name="play-menu"),
    path("help/<str:actor>/<str:move>/", plays.offer_help, name="help"),
    path("cancel/", rulings.cancel, name="cancel"),
    path("flag/", rulings.flag, name="flag"),
    path("suggest/", rulings.suggest, name="suggest"),
]

table_patterns: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("snapshot/", table.catch_up, name="snapshot"),
    path("older/", table.older, name="older"),
    path("rulebook/", rulebook.rulebook, name="rulebook"),
    path("guides/<str:key>/", plays.guide, name="guide"),
    path("settings/", settings.settings, name="settings"),
    path("settings/switch/", settings.switch, name="switch"),
    path("invite/", joining.invite, name="invite"),
    path("characters/", joining.pick_character, name="pick-character"),
    path("characters/numbers/", joining.starting_numbers, name="starting-numbers"),
    path("sheets/<str:key>/", include(sheet_patterns)),
    path("modifiers/clear/", sheets.clear_modifier, name="clear-modifier"),
    path("moves/<str:actor>/<str:move>/", plays.move_form, name="move-form"),
    path("moves/<str:actor>/<str:move>/start/", plays.start, name="start"),
    path("plays/<int:number>/", include(play_patterns)),
]

urlpatterns = [
    path("join/<slug:code>/", joining.join, name="join"),
    path("seat/<slug:secret>/", joining.take_seat, name="take-seat"),
    path("tables/sample/", joining.new_sample, name="new-sample"),
    path("t/<slug:slug>/", include(table_patterns)),
]
