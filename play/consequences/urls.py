from django.urls import path

from . import dealing, views

urlpatterns = [
    path("", views.dialog, name="consequences"),
    path("threat/", dealing.after_a_roll, name="consequence-threat"),
    path("strike/", views.strike, name="consequence-strike"),
    path("harm/", views.harm, name="consequence-harm"),
    path("burden/", views.burden, name="consequence-burden"),
    path("condition/", views.mark, name="consequence-condition"),
    path("named-condition/", views.name_condition, name="consequence-named-condition"),
    path("thing/", views.use_up, name="consequence-thing"),
    path("tick/", views.tick, name="consequence-tick"),
    path("complication/", views.complicate, name="consequence-complication"),
    path("move/", views.make_move, name="consequence-move"),
    path("narration/", views.narrate, name="consequence-narration"),
    path("take-back/", views.take_back, name="consequence-take-back"),
]
