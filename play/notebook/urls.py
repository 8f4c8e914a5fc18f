from django.urls import include, path

from . import staging_views, views, writing_views

page_patterns = [
    path("", writing_views.page, name="page"),
    path("edit/", writing_views.edit_page, name="edit-page"),
    path("write/", writing_views.write_page, name="write-page"),
    path("picture/", writing_views.page_picture, name="page-picture"),
    path("link/", writing_views.link_page, name="link-page"),
    path("move/", writing_views.move_page, name="move-page"),
    path("offer/", writing_views.offer_table, name="offer-table"),
    path("forget/", writing_views.forget_page, name="forget-page"),
    path("delete/", writing_views.delete_page, name="delete-page"),
    path("show/", staging_views.show_page, name="show-page"),
    path("hide/", staging_views.hide_page, name="hide-page"),
    path("tick/", staging_views.tick_page, name="tick-page"),
]

urlpatterns = [
    path("", views.notebook, name="notebook"),
    path("contents/", views.contents, name="notebook-contents"),
    path("contents/<slug:section>/", views.group, name="notebook-group"),
    path("contents/<slug:section>/<str:key>/", views.entry, name="notebook-entry"),
    path("npcs/<str:key>/bring-in/", views.bring_in, name="bring-in"),
    path("tables/<str:key>/roll/", views.roll_on, name="roll-on"),
    path("desk/", views.desk, name="desk"),
    path("desk/<slug:section>/", views.section, name="notebook-section"),
    path("search/<slug:section>/", views.search, name="notebook-search"),
    path("met/", writing_views.met, name="met"),
    path("new/", writing_views.new_page, name="new-page"),
    path("new/add/", writing_views.add_page, name="add-page"),
    path("pages/<slug:key>/", include(page_patterns)),
    path("scene/", staging_views.next_scene, name="next-scene"),
    path("scene/begin/", staging_views.begin_scene, name="begin-scene"),
    path("scene/npcs/<str:key>/", staging_views.npc, name="npc"),
    path("scene/npcs/<str:key>/hide/", staging_views.hide_npc, name="hide-npc"),
    path("scene/npcs/<str:key>/copy/", staging_views.copy_npc, name="copy-npc"),
    path("scene/npcs/<str:key>/page/", staging_views.npc_page, name="npc-page"),
    path("scene/clocks/<int:key>/page/", staging_views.clock_page, name="clock-page"),
]
