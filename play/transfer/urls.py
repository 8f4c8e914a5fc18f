from django.urls import path

from . import views

urlpatterns = [
    path("t/<slug:slug>/export/", views.export_table, name="export-table"),
    path("tables/import/", views.import_table, name="import-table"),
]
